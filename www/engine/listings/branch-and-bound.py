N = 8
cols = [False] * N
diag = [False] * (2 * N - 1)
anti = [False] * (2 * N - 1)

def solve(row: int) -> int: # @solve
    if row == N: return 1 # @base
    found = 0
    for col in range(N):
        d, a = col - row + N - 1, row + col
        if cols[col] or diag[d] or anti[a]: # @test
            continue # @reject
        cols[col] = diag[d] = anti[a] = True # @choose
        found += solve(row + 1) # @call
        cols[col] = diag[d] = anti[a] = False # @undo
    return found # @return

print(solve(0)) # @start
