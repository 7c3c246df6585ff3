package sudokututor.tui.terminal;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.terminal.ansi.UnixTerminal;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import sudokututor.tui.view.Size;

/**
 * Lanterna's terminal, for output alone. Lanterna's own handling of settings hides failures and
 * cannot be suspended, so it is switched off here and left to {@link Stty}.
 */
final class XtermTerminal extends UnixTerminal {
  /** Alternate screen, plain keypad, no wrapping, bracketed paste, and SGR mouse reports. */
  private static final String ENTER = "\033[?1049h\033>\033[?7l\033[?2004h\033[?1000h\033[?1006h";

  private static final String LEAVE =
      "\033[?1006l\033[?1000l\033[?2004l\033[?7h\033[0m\033[?25h\033[?1049l";
  private static final int FRAME_BYTES = 1 << 16;

  /** Until a colour has been sent, not even the default is: NO_COLOR means no colour codes. */
  private boolean colour;

  private Size size;

  XtermTerminal(OutputStream output, Size size) throws IOException {
    super(
        InputStream.nullInputStream(),
        new BufferedOutputStream(output, FRAME_BYTES),
        StandardCharsets.UTF_8,
        CtrlCBehaviour.TRAP);
    this.size = size;
  }

  /** Tells the screen that draws on this terminal how large the window now is. */
  void resize(Size newSize) {
    size = newSize;
    onResized(findTerminalSize());
  }

  @Override
  protected TerminalSize findTerminalSize() {
    return new TerminalSize(size.columns(), size.rows());
  }

  // These two leave Lanterna unaware of the mode, so that its shutdown hook has nothing to undo.
  @Override
  public void enterPrivateMode() throws IOException {
    send(ENTER);
  }

  @Override
  public void exitPrivateMode() throws IOException {
    send(LEAVE);
  }

  @Override
  public void setForegroundColor(TextColor ink) throws IOException {
    colour |= ink != TextColor.ANSI.DEFAULT;
    if (colour) {
      super.setForegroundColor(ink);
    }
  }

  @Override
  public void setBackgroundColor(TextColor paper) throws IOException {
    colour |= paper != TextColor.ANSI.DEFAULT;
    if (colour) {
      super.setBackgroundColor(paper);
    }
  }

  /** Lanterna's own version sends a NUL after each two-byte character. */
  @Override
  protected byte[] translateCharacter(char character) {
    return String.valueOf(character).getBytes(StandardCharsets.UTF_8);
  }

  @Override
  protected void registerTerminalResizeListener(Runnable listener) {}

  @Override
  protected String runSTTYCommand(String... parameters) {
    return "";
  }

  /** Queues the sequences, to go out with whatever is sent next. */
  void write(String sequences) throws IOException {
    writeToTerminal(sequences.getBytes(StandardCharsets.US_ASCII));
  }

  void send(String sequences) throws IOException {
    write(sequences);
    flush();
  }
}
