// The textbook solution of the judge maze: the fewest steps from the top left to the bottom right.
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

int main() {
    int rows = 0, cols = 0;
    std::cin >> rows >> cols;
    std::vector<std::vector<int>> wall(rows, std::vector<int>(cols));
    std::vector<std::vector<int>> steps(rows, std::vector<int>(cols, -1));
    for (auto& row : wall) {
        for (int& cell : row) std::cin >> cell;
    }

    const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
    std::queue<std::pair<int, int>> queue;
    queue.push({0, 0});
    steps[0][0] = 0;
    while (!queue.empty() && steps[rows - 1][cols - 1] < 0) {
        const auto [row, col] = queue.front();
        queue.pop();
        for (int way = 0; way < 4; way++) {
            const int r = row + down[way], c = col + right[way];
            if (r < 0 || r >= rows || c < 0 || c >= cols || wall[r][c] || steps[r][c] >= 0) continue;
            steps[r][c] = steps[row][col] + 1;
            queue.push({r, c});
        }
    }
    std::cout << steps[rows - 1][cols - 1] << '\n';
}
