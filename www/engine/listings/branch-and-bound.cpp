#include <iostream>
const int N = 8;
bool cols[N];
bool diag[2 * N - 1];
bool anti[2 * N - 1];

long long solve(int row) { // @solve
  if (row == N) return 1; // @base
  long long found = 0;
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

int main() {
  std::cout << solve(0) << "\n"; // @start
}
