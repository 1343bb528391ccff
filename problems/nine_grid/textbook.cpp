// Nine-grid rearrangement (Lanqiao Cup): the fewest moves between two boards such as 123.46758,
// or -1 if there is no way. Move the blank, and search breadth first.
#include <cstdio>
#include <cstring>

// If the judge gives only the start, put its goal here: "123804765" for Luogu P1379.
const char *FIXED_GOAL = "";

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
    static bool seen[362880];           // Static arrays spare the stack.
    static Board queue[QUEUE_CAPACITY]; // A ring buffer, with the start in slot 0.
    memset(seen, 0, sizeof seen);       // They also keep what the last call left.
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

Board to_board(const char text[]) {
    Board board = Board(); // All zeros.
    for (int cell = 0; cell < 9; cell++) {
        if (text[cell] >= '1' && text[cell] <= '8') board.cells[cell] = text[cell] - '0';
        else board.blank = cell;
    }
    return board;
}

int main() {
    bool is_fixed = strlen(FIXED_GOAL) == 9;
    char text[18];
    for (int cell = 0; cell < (is_fixed ? 9 : 18); cell++) {
        if (scanf(" %c", &text[cell]) != 1) return 1; // The space skips any white space.
    }
    const char *goal = is_fixed ? FIXED_GOAL : text + 9;
    printf("%d\n", min_moves(to_board(text), to_board(goal)));
    return 0;
}
