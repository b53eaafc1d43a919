N = 8
queens = [0] * N
cols = [False] * N
diag = [False] * (2 * N - 1)
anti = [False] * (2 * N - 1)

def solve(row: int) -> bool: # @solve
    if row == N: return True # @base
    for col in range(N):
        d, a = col - row + N - 1, row + col
        if cols[col] or diag[d] or anti[a]: # @test
            continue # @reject
        queens[row] = col # @choose
        cols[col] = diag[d] = anti[a] = True # @choose
        if solve(row + 1): # @call
            return True # @succeed
        cols[col] = diag[d] = anti[a] = False # @undo
    return False # @return

if solve(0): print(*queens) # @start
