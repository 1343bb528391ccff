// Grasshopper ring (Lanqiao Cup): the fewest jumps that reverse eight grasshoppers on nine plates.
// Cut the ring into a line, move the blank (the empty plate), and search breadth first.
#include <cstdio>
#include <cstring>

const int FACTORIAL[10] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880};
const int QUEUE_CAPACITY = 140000; // The queue never holds more than two layers.
const int STEPS[4] = {1, 2, 9 - 2, 9 - 1}; // Two back is 9 - 2 forward.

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
        for (int step : STEPS) {
            Board next = board.move_blank_to((board.blank + step) % 9);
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

int main() {
    Board start = {{0, 1, 2, 3, 4, 5, 6, 7, 8}, 0, 0};
    Board goal = {{0, 8, 7, 6, 5, 4, 3, 2, 1}, 0, 0};
    printf("%d\n", min_moves(start, goal));
    return 0;
}
