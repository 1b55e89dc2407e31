/* A whole game between the library's two interfaces: Black plays through checkers(), and White through getmove(). */
#include <checkers.h>
#include <stdio.h>
#include <string.h>

#define SECONDS 0.01
#define DRAW_PLIES 80

static int *cell(int b[46], int x, int y) { return &b[5 + (9 * y + x) / 2]; }

/* Returns 1 for a move, as checkers() does. */
static int move_as_checkerboard(int b[46], int color, char str[1024]) {
    int board[8][8] = {{0}}, before[8][8], playnow = 0;
    for (int y = 0; y < 8; y++)
        for (int x = y % 2; x < 8; x += 2) board[x][y] = *cell(b, x, y) == FREE ? CB_FREE : *cell(b, x, y);
    memcpy(before, board, sizeof board);
    getmove(board, color, SECONDS, str, &playnow, 0, 0, NULL);
    for (int y = 0; y < 8; y++)
        for (int x = y % 2; x < 8; x += 2) *cell(b, x, y) = board[x][y] == CB_FREE ? FREE : board[x][y];
    return memcmp(before, board, sizeof board) != 0;
}

/* Whether the only change is the step of one king. */
static int is_quiet(const int before[46], const int after[46]) {
    int changed = 0, men = 0;
    for (int i = 0; i < 46; i++)
        if (before[i] != after[i]) changed++, men |= (before[i] | after[i]) & MAN;
    return changed == 2 && !men;
}

int main(void) {
    int b[46], before[46], color = BLACK;
    char str[1024];
    if (!enginecommand("name", str)) return 1;
    puts(str);
    initcheckers(b);
    for (int ply = 1, quiet = 0; quiet < DRAW_PLIES; ply++, color ^= BLACK | WHITE) {
        memcpy(before, b, sizeof b);
        if (!(color == BLACK ? checkers(b, color, SECONDS, str) : move_as_checkerboard(b, color, str))) {
            if (strcmp(str, "no legal move") != 0) return fprintf(stderr, "%s\n", str), 1;
            printf("Game over: %s wins\n", color == BLACK ? "White" : "Black");
            return 0;
        }
        printf("%3d. %s\n", ply, str);
        quiet = is_quiet(before, b) ? quiet + 1 : 0;
    }
    puts("Game over: drawn by the 40-move rule");
    return 0;
}
