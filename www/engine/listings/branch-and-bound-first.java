class Queens {
  static final int N = 8;
  static int[] queens = new int[N];
  static boolean[] cols = new boolean[N];
  static boolean[] diag = new boolean[2 * N - 1];
  static boolean[] anti = new boolean[2 * N - 1];

  static boolean solve(int row) { // @solve
    if (row == N) return true; // @base
    for (int col = 0; col < N; col++) {
      int d = col - row + N - 1, a = row + col;
      if (cols[col] || diag[d] || anti[a]) { // @test
        continue; // @reject
      }
      queens[row] = col; // @choose
      cols[col] = diag[d] = anti[a] = true; // @choose
      if (solve(row + 1)) { // @call
        return true; // @succeed
      }
      cols[col] = diag[d] = anti[a] = false; // @undo
    }
    return false; // @return
  }

  public static void main(String[] args) {
    if (solve(0)) // @start
      for (int q : queens) System.out.print(q + " ");
  }
}
