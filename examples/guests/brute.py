for _ in range(int(input())):
    n = int(input())
    guests = input().split()
    print(sum(guests[i] not in guests[:i] for i in range(n)))
