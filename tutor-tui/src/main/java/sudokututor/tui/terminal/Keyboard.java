package sudokututor.tui.terminal;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Consumer;
import sudokututor.tui.app.Event;

/**
 * Reads the terminal in the background. It opens a channel of its own, because a read of standard
 * input cannot be cancelled and would go on taking keys after the terminal was given back.
 */
final class Keyboard implements Closeable {
  private final FileChannel channel;
  private volatile boolean closed;

  private Keyboard(FileChannel channel) {
    this.channel = channel;
  }

  static boolean isAvailable() {
    try (FileChannel channel = openTerminal()) {
      return channel.isOpen();
    } catch (IOException e) {
      return false;
    }
  }

  /**
   * Passes on each event and reply, and then the end of input unless the keyboard was closed first.
   */
  static Keyboard listen(Consumer<Event> onEvent, Consumer<String> onReply, Runnable onEnd)
      throws IOException {
    Keyboard keyboard = new Keyboard(openTerminal());
    // This reader replaces malformed bytes; that of Channels.newReader would throw.
    Reader reader =
        new InputStreamReader(Channels.newInputStream(keyboard.channel), StandardCharsets.UTF_8);
    CharacterQueue characters = new CharacterQueue();
    Processes.startDaemon("terminal-reader", () -> characters.fillFrom(reader));
    Processes.startDaemon(
        "terminal-decoder",
        () -> {
          new KeyDecoder(characters, onEvent, onReply).decodeAll();
          if (!keyboard.closed) {
            onEnd.run();
          }
        });
    return keyboard;
  }

  @Override
  public void close() throws IOException {
    closed = true;
    channel.close();
  }

  private static FileChannel openTerminal() throws IOException {
    try {
      return FileChannel.open(Path.of("/dev/tty"));
    } catch (IOException noControllingTerminal) {
      return FileChannel.open(Path.of("/dev/stdin"));
    }
  }
}
