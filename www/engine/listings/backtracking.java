class Queens {
  static final int N = 8;
  static int[] queens = new int[N];

  static boolean safe(int row, int col) {
    for (int r = 0; r < row; r++) {
      int gap = Math.abs(queens[r] - col);
      if (gap == 0 || gap == row - r) return false;
    }
    return true;
  }

  static long solve(int row) { // @solve
    if (row == N) return 1; // @base
    long found = 0;
    for (int col = 0; col < N; col++) {
      if (safe(row, col)) { // @test
        queens[row] = col; // @choose
        found += solve(row + 1); // @call
        queens[row] = -1; // @undo
      }
    }
    return found; // @return
  }

  public static void main(String[] args) {
    System.out.println(solve(0)); // @start
  }
}
