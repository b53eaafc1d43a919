class Queens {
  static final int N = 8;
  static int[] queens = new int[N];

  static int freeIn(int row) {
    int free = (1 << N) - 1;
    for (int r = 0; r < N; r++) {
      int bit = queens[r];
      int d = Math.abs(row - r);
      free &= ~(bit | (bit << d) | (bit >>> d));
    }
    return free;
  }

  static int nextLine() {
    int row = -1;
    int fewest = N + 1; // @only mrv
    for (int r = 0; r < N; r++) {
      if (queens[r] != 0) continue;
      int options = Integer.bitCount(freeIn(r));
      if (options == 0) return r;
      if (row < 0) row = r;
      if (options < fewest) row = r; // @only mrv
      if (row == r) fewest = options; // @only mrv
    }
    return row;
  }

  static long solve(int placed) { // @solve
    if (placed == N) return 1; // @base
    int row = nextLine(); // @enter
    int free = freeIn(row); // @enter
    if (free == 0) return 0; // @stuck
    long found = 0;
    while (free != 0) { // @test
      int bit = free & -free; // @choose
      queens[row] = bit; // @choose
      found += solve(placed + 1); // @call
      queens[row] = 0; // @undo
      free ^= bit; // @next
    }
    return found; // @return
  }

  public static void main(String[] args) {
    System.out.println(solve(0)); // @start
  }
}
