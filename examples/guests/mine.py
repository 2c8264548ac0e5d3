seen = set()
for _ in range(int(input())):
    input()
    for guest in input().split():
        seen.add(guest)
    print(len(seen))
