N = 8
ALL = (1 << N) - 1

def solve(cols: int, diag: int, anti: int) -> int:
    if cols == ALL: return 1 # @solution
    found = 0
    free = ALL & ~(cols | diag | anti) # @stuck
    while free:
        bit = free & -free # @place
        d = (diag | bit) << 1
        a = (anti | bit) >> 1
        found += solve(cols | bit, d, a)
        free ^= bit # @backtrack
    return found

print(solve(0, 0, 0)) # @start
