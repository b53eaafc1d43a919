N = 8
Masks = dict[int, int]

def bits(mask: int) -> list[int]:
    return [1 << c for c in range(N) if mask >> c & 1]

def reach(bit: int, d: int) -> int:
    return bit | bit << d | bit >> d

def after(free: Masks, row: int, bit: int) -> Masks:
    return {r: free[r] & ~reach(bit, abs(r - row)) for r in free if r != row}

def size(free: Masks) -> int: # @only lcv
    return sum(len(bits(free[r])) for r in free) # @only lcv
 # @only lcv
def ac3(free: Masks) -> None: # @only ac
    queue = set(free) # @only ac
    while queue: # @only ac
        s = queue.pop() # @only ac
        for r in set(free) - {s}: # @only ac
            gone = free[r] # @only ac
            for bit in bits(free[s]): # @only ac
                gone &= reach(bit, abs(r - s)) # @only ac
            free[r] ^= gone # @only ac revise
            if gone: queue.add(r) # @only ac revise
 # @only ac
def solve(free: Masks) -> int: # @solve
    if not free: return 1 # @base
    ac3(free) # @only ac prune
    if 0 in free.values(): return 0 # @stuck
    row = min(free) # @only topmost pick
    row = min(free, key=lambda r: len(bits(free[r]))) # @only mrv pick
    found, turns = 0, bits(free[row])
    turns.sort(key=lambda b: -size(after(free, row, b))) # @only lcv pick
    for bit in turns: # @test
        rest = after(free, row, bit) # @choose
        found += solve(rest) # @call
        del rest # @undo
    return found # @return

print(solve({r: (1 << N) - 1 for r in range(N)})) # @start
