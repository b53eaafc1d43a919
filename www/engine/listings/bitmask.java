class Queens {
  static final int N = 8;
  static final int ALL = (1 << N) - 1;

  static long solve(int cols, int diag, int anti) { // @solve
    if (cols == ALL) return 1; // @base
    long found = 0;
    int free = ALL & ~(cols | diag | anti); // @enter
    while (free != 0) { // @test
      int bit = free & -free; // @choose
      int d = (diag | bit) << 1; // @choose
      int a = (anti | bit) >>> 1; // @choose
      found += solve(cols | bit, d, a); // @call
      free ^= bit; // @undo
    }
    return found; // @return
  }

  public static void main(String[] args) {
    System.out.println(solve(0, 0, 0)); // @start
  }
}
