package sudokututor.tui.cli.invocation;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Buffered UTF-8 text. Unlike a {@code PrintWriter}, it does not hide that writing has failed. */
public final class Output {
  private static final int BUFFER_BYTES = 1 << 16;

  /** Nothing more can be written. */
  public static final class Failure extends UncheckedIOException {
    private static final long serialVersionUID = 1;

    private Failure(IOException cause) {
      super(cause.getMessage(), cause);
    }

    /** Java tells this from a full disk only by the system's words, which may be translated. */
    public boolean isClosedPipe() {
      return Pattern.compile("(?i)pipe|tuber|canalizaci").matcher("" + getMessage()).find();
    }
  }

  private final OutputStream stream;

  public Output(OutputStream target) {
    stream = new BufferedOutputStream(target, BUFFER_BYTES);
  }

  public void line(String text) {
    print(text);
    print("\n");
  }

  public void print(String text) {
    try {
      stream.write(text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new Failure(e);
    }
  }

  public void flush() {
    try {
      stream.flush();
    } catch (IOException e) {
      throw new Failure(e);
    }
  }
}
