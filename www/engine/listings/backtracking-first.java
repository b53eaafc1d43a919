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

  static boolean solve(int row) { // @solve
    if (row == N) return true; // @base
    for (int col = 0; col < N; col++) {
      if (safe(row, col)) { // @test
        queens[row] = col; // @choose
        if (solve(row + 1)) { // @call
          return true; // @succeed
        }
        queens[row] = -1; // @undo
      }
    }
    return false; // @return
  }

  public static void main(String[] args) {
    if (solve(0)) // @start
      for (int q : queens) System.out.print(q + " ");
  }
}
