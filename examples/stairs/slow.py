n = int(input())
a = list(map(int, input().split()))
best = 1
for start in range(n):
    end = start + 1
    while end < n and a[end] > a[end - 1]:
        end += 1
    best = max(best, end - start)
print(best)
