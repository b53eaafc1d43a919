#include <iostream>
const int N = 8;
bool cols[N], diag[2 * N - 1], anti[2 * N - 1];

long long solve(int row) {
  if (row == N) return 1; // @solution
  long long found = 0;
  for (int col = 0; col < N; col++) {
    int d = col - row + N - 1, a = row + col;
    if (cols[col] || diag[d] || anti[a]) continue; // @reject
    cols[col] = diag[d] = anti[a] = true; // @place
    found += solve(row + 1);
    cols[col] = diag[d] = anti[a] = false; // @backtrack
  }
  return found;
}

int main() { std::cout << solve(0) << "\n"; } // @start
