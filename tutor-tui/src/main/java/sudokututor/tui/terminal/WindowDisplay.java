package sudokututor.tui.terminal;

import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import sudokututor.tui.app.Display;
import sudokututor.tui.view.Appearance;
import sudokututor.tui.view.BoardChoice;
import sudokututor.tui.view.Frame;
import sudokututor.tui.view.Size;

/** The display in a window of its own. Everything that touches Swing runs on Swing's thread. */
final class WindowDisplay implements Display {
  /** How much of the screen a new window may fill. */
  private static final double SHARE_OF_SCREEN = 0.88;

  private static final int MARGIN = 6;

  private final Inbox inbox = new Inbox();
  private final JFrame window = new JFrame("Sudoku Tutor");
  private final Painter painter;
  private final WindowTerminal terminal;
  private final PictureSupport support;

  private WindowDisplay() throws IOException {
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    Dimension room =
        new Dimension(
            (int) (screen.width * SHARE_OF_SCREEN), (int) (screen.height * SHARE_OF_SCREEN));
    WindowFont font = WindowFont.fitting(room);
    Size most = font.cellsIn(room);
    Size size =
        new Size(
            Math.min(most.columns(), Size.ROOMY.columns()),
            Math.min(most.rows(), Size.ROOMY.rows()));
    terminal = new WindowTerminal(size, font, inbox::post);
    Dimension cell = font.pixelsOf(new Size(1, 1));
    support =
        new PictureSupport(
            PictureSupport.Protocol.WINDOW,
            cell.width,
            cell.height,
            Integer.MAX_VALUE,
            Integer.MAX_VALUE,
            WindowTerminal.PAPER.getRGB() & 0xffffff);
    painter = new Painter(terminal, Theme.DARK, font::canDraw);
    terminal.addResizeListener((resized, newSize) -> inbox.redraw());
    window.setContentPane(mounted(terminal, font, size));
    window.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    window.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            inbox.quit();
          }

          @Override
          public void windowClosed(WindowEvent event) {
            inbox.quit();
          }
        });
    window.pack();
    window.setLocationRelativeTo(null);
    painter.start();
    window.setVisible(true);
    terminal.requestFocusInWindow();
  }

  static Display open() {
    // Lanterna draws into an image, which scaling would blur. The font is sized to the screen.
    System.getProperties().putIfAbsent("sun.java2d.uiScale", "1");
    return onSwingThread(WindowDisplay::new);
  }

  @Override
  public Size size() {
    return onSwingThread(painter::size);
  }

  @Override
  public boolean showsPictures(BoardChoice choice, Appearance appearance) {
    return choice != BoardChoice.TEXT;
  }

  @Override
  public void paint(Frame frame, Appearance appearance) {
    onSwingThread(
        () -> {
          painter.paint(frame, appearance);
          terminal.show(PlacedPicture.in(frame, appearance, support));
          return frame;
        });
  }

  @Override
  public List<Signal> await(Optional<Duration> timeout) {
    return inbox.await(timeout);
  }

  @Override
  public void close() {
    SwingUtilities.invokeLater(window::dispose);
  }

  /** Keeps the terminal to a whole number of cells, with a margin of its own paper around it. */
  private static JPanel mounted(WindowTerminal terminal, WindowFont font, Size size) {
    JPanel mount =
        new JPanel(null) {
          private static final long serialVersionUID = 1;

          @Override
          public void doLayout() {
            Dimension inside = new Dimension(getWidth() - 2 * MARGIN, getHeight() - 2 * MARGIN);
            terminal.setSize(font.pixelsOf(font.cellsIn(inside)));
          }
        };
    Dimension wanted = font.pixelsOf(size);
    mount.setPreferredSize(new Dimension(wanted.width + 2 * MARGIN, wanted.height + 2 * MARGIN));
    mount.setBackground(WindowTerminal.PAPER);
    mount.add(terminal).setLocation(MARGIN, MARGIN);
    return mount;
  }

  private static <T> T onSwingThread(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    SwingUtilities.invokeLater(task);
    try {
      return task.get();
    } catch (ExecutionException e) {
      throw new IllegalStateException(String.valueOf(e.getCause()), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
