package sudokututor.tui.store;

import java.nio.charset.StandardCharsets;

/**
 * The lines of a journal that cannot be read.
 *
 * @param fingerprint the sum of their checksums, which tells this damage from any other
 * @param reported the fingerprint that the learner was last told about
 */
record DamagedLines(int lines, int fingerprint, String reported) {
  static final DamagedLines NONE = new DamagedLines(0, 0, "");

  DamagedLines withLine(String line) {
    byte[] bytes = line.getBytes(StandardCharsets.ISO_8859_1);
    return new DamagedLines(lines + 1, fingerprint + Checksum.of(bytes, 0, bytes.length), reported);
  }

  DamagedLines withReport(String report) {
    return new DamagedLines(lines, fingerprint, report);
  }

  String report() {
    return Checksum.hex(fingerprint);
  }

  boolean isNews() {
    return lines > 0 && !report().equals(reported);
  }
}
