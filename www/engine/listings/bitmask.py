N = 8
ALL = (1 << N) - 1

def solve(cols: int, diag: int, anti: int) -> int: # @solve
    if cols == ALL: return 1 # @base
    found = 0
    free = ALL & ~(cols | diag | anti) # @enter
    while free: # @test
        bit = free & -free # @choose
        d = (diag | bit) << 1 # @choose
        a = (anti | bit) >> 1 # @choose
        found += solve(cols | bit, d, a) # @call
        free ^= bit # @undo
    return found # @return

print(solve(0, 0, 0)) # @start
