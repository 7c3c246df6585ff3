package sudokututor.tui.terminal;

import java.util.List;
import java.util.Locale;
import sudokututor.tui.view.Size;

/**
 * Finds out how many pixels a character has. A terminal may say so, or give its whole window's
 * size. Debian's xterm refuses both, but tells how large a sixel picture may be: as large as the
 * window, up to a limit. Past that limit, it is sent an empty picture, and asked where that ended.
 */
final class CellSize {
  private static final String QUERY = "\033[16t\033[14t\033[?2;1;0S";
  private static final int XTERM_LIMIT = 1000;
  private static final int LARGEST = 200;

  // 0 until known.
  private int width;
  private int height;
  private int trialWidth;
  private int trialHeight;

  /** Whether the latest question has had an answer that settles it. */
  private boolean settled;

  /** The questions, best first. The size found before stands until they are answered. */
  String query() {
    settled = false;
    return QUERY;
  }

  boolean isKnown() {
    return width > 0;
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  /** Takes in a reply that ends in t. */
  void hearSize(List<Integer> values, Size window) {
    if (values.size() == 3 && values.get(0) == 6) {
      settle(values.get(2), values.get(1));
    } else if (values.size() == 3 && values.get(0) == 4) {
      settle(values.get(2) / window.columns(), values.get(1) / window.rows());
    }
  }

  /** Takes in the size of the largest sixel picture, and gives what to send next, if anything. */
  String hearLargest(int wide, int tall, Size window) {
    if (Math.max(wide, tall) != XTERM_LIMIT
        && wide % window.columns() == 0
        && tall % window.rows() == 0) {
      settle(wide / window.columns(), tall / window.rows());
    }
    if (settled) {
      return "";
    }
    trialWidth = Math.min(wide, XTERM_LIMIT) * 9 / 10;
    trialHeight = Math.min(tall, XTERM_LIMIT) * 9 / 10;
    // Mode 8452 leaves the cursor to the right of the picture's last row.
    return String.format(
        Locale.ROOT,
        "\0337\033[H\033[?8452h\033P0;1q\"1;1;%d;%d\033\\\033[?6n\033[?8452l\0338",
        trialWidth,
        trialHeight);
  }

  /** Takes in where the empty picture left the cursor, counted from 1. */
  void hearCursor(int row, int column) {
    if (row > 1 && column > 1) {
      settle((trialWidth + column - 2) / (column - 1), (trialHeight + row - 1) / row);
    }
  }

  private void settle(int wide, int tall) {
    if (!settled && Math.min(wide, tall) > 1 && Math.max(wide, tall) <= LARGEST) {
      width = wide;
      height = tall;
      settled = true;
    }
  }
}
