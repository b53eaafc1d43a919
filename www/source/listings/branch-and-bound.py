N = 8
cols = [False] * N
diag = [False] * (2 * N - 1)
anti = [False] * (2 * N - 1)

def solve(row: int) -> int:
    if row == N: return 1 # @solution
    found = 0
    for col in range(N):
        d, a = col - row + N - 1, row + col
        if cols[col] or diag[d] or anti[a]: continue # @reject
        cols[col] = diag[d] = anti[a] = True # @place
        found += solve(row + 1)
        cols[col] = diag[d] = anti[a] = False # @backtrack
    return found

print(solve(0)) # @start
