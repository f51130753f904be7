// The textbook solution of the 8-puzzle: breadth-first search with a hash map of strings.
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <utility>

int main() {
    std::string start;
    for (char tile = 0; std::cin >> tile;) start += tile;

    const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
    std::unordered_map<std::string, int> moves{{start, 0}};
    std::queue<std::string> queue;
    queue.push(start);
    while (!queue.empty()) {
        std::string board = queue.front();
        queue.pop();
        const int so_far = moves[board], blank = static_cast<int>(board.find('x'));
        if (board == "12345678x") {
            std::cout << so_far << '\n';
            return 0;
        }
        for (int way = 0; way < 4; way++) {
            const int row = blank / 3 + down[way], col = blank % 3 + right[way];
            if (row < 0 || row > 2 || col < 0 || col > 2) continue;
            std::swap(board[blank], board[row * 3 + col]);
            if (moves.emplace(board, so_far + 1).second) queue.push(board);
            std::swap(board[blank], board[row * 3 + col]);
        }
    }
    std::cout << -1 << '\n';
}
