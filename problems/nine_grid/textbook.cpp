// Nine-grid rearrangement (Lanqiao Cup): the fewest moves between two boards such as 123.46758,
// or -1 if there is no way. Move the blank, and search breadth first.
#include <cstdio>
#include <cstring>

const int FACTORIAL[10] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880};
const int QUEUE_CAPACITY = 50000; // The queue never holds more than two layers.
const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}; // Rows and columns.

struct Board {
    int cells[9]; // 0 is the blank.
    int blank;    // The cell that holds it.
    int moves;    // How many moves led here.

    Board move_blank_to(int cell) {
        Board next = *this;
        next.cells[blank] = cells[cell];
        next.cells[cell] = 0;
        next.blank = cell;
        next.moves = moves + 1;
        return next;
    }

    // The Cantor rank: how many boards come before this one in dictionary order.
    int rank() {
        int rank = 0;
        for (int cell = 0; cell < 9; cell++) {
            int smaller = 0;
            for (int later = cell + 1; later < 9; later++) {
                if (cells[later] < cells[cell]) smaller++;
            }
            rank += smaller * FACTORIAL[8 - cell];
        }
        return rank;
    }
};

int min_moves(Board start, Board goal) {
    static bool seen[362880];           // Static arrays start as zeros, and spare the stack.
    static Board queue[QUEUE_CAPACITY]; // A ring buffer, with the start in slot 0.
    queue[0] = start;
    int pushed = 1, popped = 0;
    seen[start.rank()] = true;
    while (popped < pushed) {
        Board board = queue[popped % QUEUE_CAPACITY];
        popped++;
        if (memcmp(board.cells, goal.cells, sizeof goal.cells) == 0) return board.moves;
        for (int step = 0; step < 4; step++) {
            int row = board.blank / 3 + STEPS[step][0];
            int column = board.blank % 3 + STEPS[step][1];
            if (row < 0 || column < 0 || row > 2 || column > 2) continue;
            Board next = board.move_blank_to(3 * row + column);
            int rank = next.rank();
            if (!seen[rank]) {
                seen[rank] = true;
                queue[pushed % QUEUE_CAPACITY] = next;
                pushed++;
            }
        }
    }
    return -1;
}

Board to_board(const char word[]) {
    Board board = Board(); // All zeros.
    for (int cell = 0; cell < 9; cell++) {
        if (word[cell] == '.' || word[cell] == '0') board.blank = cell;
        else board.cells[cell] = word[cell] - '0';
    }
    return board;
}

int main() {
    char words[2][10];
    if (scanf("%9s %9s", words[0], words[1]) != 2) return 1;
    printf("%d\n", min_moves(to_board(words[0]), to_board(words[1])));
    return 0;
}
