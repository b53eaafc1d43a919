class Queens {
  static final int N = 8;
  static int[] queens = new int[N];
  static boolean[] used = new boolean[N]; // @only permutes

  static boolean valid() {
    for (int row = 0; row < N; row++) {
      for (int r = 0; r < row; r++) {
        int gap = Math.abs(queens[r] - queens[row]);
        if (gap == 0 || gap == row - r) return false;
      }
    }
    return true;
  }

  static boolean solve(int row) { // @solve
    if (row == N) return valid(); // @base
    for (int col = 0; col < N; col++) {
      if (used[col]) continue; // @only permutes test
      queens[row] = col; // @choose
      used[col] = true; // @only permutes choose
      if (solve(row + 1)) { // @call
        return true; // @succeed
      }
      queens[row] = -1; // @undo
      used[col] = false; // @only permutes release
    }
    return false; // @return
  }

  public static void main(String[] args) {
    if (solve(0)) // @start
      for (int q : queens) System.out.print(q + " ");
  }
}
