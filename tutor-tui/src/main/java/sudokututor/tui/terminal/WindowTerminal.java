package sudokututor.tui.terminal;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.terminal.swing.SwingTerminal;
import com.googlecode.lanterna.terminal.swing.TerminalEmulatorColorConfiguration;
import com.googlecode.lanterna.terminal.swing.TerminalEmulatorDeviceConfiguration;
import com.googlecode.lanterna.terminal.swing.TerminalEmulatorPalette;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.im.InputMethodRequests;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import sudokututor.tui.app.Event;
import sudokututor.tui.raster.Java2d;
import sudokututor.tui.view.Size;

/** Lanterna's Swing terminal, with its keys, clicks and pastes sent on as events. */
final class WindowTerminal extends SwingTerminal {
  static final Color PAPER = new Color(0x1c1c1c);
  static final Color INK = new Color(0xe4e4e4);

  private static final long serialVersionUID = 1;

  private final transient Java2d pictures = new Java2d();
  private transient Optional<PlacedPicture> shown = Optional.empty();
  private transient @Nullable BufferedImage image;

  WindowTerminal(Size size, WindowFont font, Consumer<Event> events) {
    super(new TerminalSize(size.columns(), size.rows()), device(), font.configuration(), colours());
    // Lanterna's listeners would fill a queue that nobody reads.
    Stream.of(getKeyListeners()).forEach(this::removeKeyListener);
    Stream.of(getMouseListeners()).forEach(this::removeMouseListener);
    addKeyListener(new WindowKeys(events, this::clipboard));
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent click) {
            requestFocusInWindow();
            boolean secondary = SwingUtilities.isRightMouseButton(click) || click.isPopupTrigger();
            if (secondary || SwingUtilities.isLeftMouseButton(click)) {
              int x = click.getX();
              int y = click.getY();
              events.accept(
                  shown
                      .map(picture -> picture.click(x, y, secondary))
                      .orElse(new Event.Clicked(font.cellAt(x, y), secondary)));
            }
          }
        });
  }

  /** Shows a picture over the characters, or takes the last one away. */
  void show(Optional<PlacedPicture> picture) {
    if (!picture.equals(shown)) {
      shown = picture;
      image = picture.map(PlacedPicture::drawing).map(pictures::paint).orElse(null);
      repaint();
    }
  }

  /** With none, an accented letter arrives as a key like any other. */
  @Override
  public @Nullable InputMethodRequests getInputMethodRequests() {
    return null;
  }

  /** Lanterna's own version misplaces the picture unless it is asked for all of it. */
  @Override
  protected synchronized void paintComponent(Graphics graphics) {
    Graphics whole = graphics.create();
    whole.setClip(0, 0, getWidth(), getHeight());
    super.paintComponent(whole);
    shown.ifPresent(
        picture ->
            graphics.drawImage(
                image,
                picture.area().left() * picture.support().cellWidth(),
                picture.area().top() * picture.support().cellHeight(),
                null));
  }

  private Optional<String> clipboard() {
    try {
      return Optional.of(
          (String) getToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor));
    } catch (UnsupportedFlavorException | IOException | IllegalStateException noText) {
      return Optional.empty();
    }
  }

  /** No scrollback, and a steady cursor whose timer never wakes. */
  private static TerminalEmulatorDeviceConfiguration device() {
    return new TerminalEmulatorDeviceConfiguration(
        0,
        Integer.MAX_VALUE,
        TerminalEmulatorDeviceConfiguration.CursorStyle.REVERSED,
        TextColor.ANSI.DEFAULT,
        false);
  }

  /**
   * Only the default ink and paper matter, since the theme uses none of the sixteen that follow.
   */
  private static TerminalEmulatorColorConfiguration colours() {
    return TerminalEmulatorColorConfiguration.newInstance(
        new TerminalEmulatorPalette(
            INK, INK, PAPER, INK, INK, INK, INK, INK, INK, INK, INK, INK, INK, INK, INK, INK, INK,
            INK, INK));
  }
}
