package sudokututor.tui.store;

import sudokututor.lessons.progress.Progress;

/**
 * What the first bytes of a journal add up to.
 *
 * @param length how many bytes were read
 * @param checksum theirs, to tell whether the journal still begins with them
 * @param newer whether they hold the header of a later version
 */
record JournalTotals(
    long length, int checksum, Progress progress, DamagedLines damage, boolean newer) {
  static final JournalTotals START =
      new JournalTotals(0, 0, Progress.EMPTY, DamagedLines.NONE, false);
}
