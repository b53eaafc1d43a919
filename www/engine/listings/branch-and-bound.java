class Queens {
  static final int N = 8;
  static boolean[] cols = new boolean[N];
  static boolean[] diag = new boolean[2 * N - 1];
  static boolean[] anti = new boolean[2 * N - 1];

  static long solve(int row) { // @solve
    if (row == N) return 1; // @base
    long found = 0;
    for (int col = 0; col < N; col++) {
      int d = col - row + N - 1, a = row + col;
      if (cols[col] || diag[d] || anti[a]) { // @test
        continue; // @reject
      }
      cols[col] = diag[d] = anti[a] = true; // @choose
      found += solve(row + 1); // @call
      cols[col] = diag[d] = anti[a] = false; // @undo
    }
    return found; // @return
  }

  public static void main(String[] args) {
    System.out.println(solve(0)); // @start
  }
}
