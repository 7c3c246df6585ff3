package sudokututor.tui.terminal;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.datatransfer.StringSelection;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JFrame;
import sudokututor.tui.app.Display;
import sudokututor.tui.app.Display.Signal;
import sudokututor.tui.picture.Hue;
import sudokututor.tui.view.Appearance;
import sudokututor.tui.view.Pen;
import sudokututor.tui.view.Size;
import sudokututor.tui.view.Style;

/** Opens the window, works it with a robot, and prints a line for each thing that comes of it. */
final class WindowProbe {
  private static final Style RED = Style.PLAIN.on(Pen.of(Hue.RED).fill());

  private final Display display;
  private final JFrame window = (JFrame) java.awt.Frame.getFrames()[0];
  private final Robot robot = new Robot();

  private WindowProbe(Display display) throws AWTException {
    this.display = display;
  }

  public static void main(String[] arguments) throws AWTException {
    try (Display display = Terminals.openWindow()) {
      new WindowProbe(display).run();
    } catch (IOException e) {
      System.out.println("no window");
    }
  }

  private void run() {
    Size size = display.size();
    System.out.println(size);
    display.paint(Frames.of(size, RED, "", "", "     "), Appearance.FULL);
    Rectangle grid = window.getContentPane().getComponent(0).getBounds();
    grid.setLocation(window.getContentPane().getComponent(0).getLocationOnScreen());
    int x = grid.x + grid.width * 9 / (2 * size.columns());
    int y = grid.y + grid.height * 5 / (2 * size.rows());
    while (robot.getPixelColor(x, y).getRed() < 200 || robot.getPixelColor(x, y).getBlue() > 0) {
      robot.delay(20);
    }
    robot.mouseMove(x, y);
    robot.mousePress(InputEvent.BUTTON3_DOWN_MASK);
    robot.mouseRelease(InputEvent.BUTTON3_DOWN_MASK);
    printInput();
    while (window.getFocusOwner() == null) {
      robot.delay(20);
    }
    press(KeyEvent.VK_7);
    press(KeyEvent.VK_SHIFT, KeyEvent.VK_TAB);
    window.getToolkit().getSystemClipboard().setContents(new StringSelection("12\r\n34"), null);
    press(KeyEvent.VK_CONTROL, KeyEvent.VK_V);

    Dimension whole = window.getSize();
    window.setSize(whole.width - grid.width / 4, whole.height - grid.height / 4);
    while (display.size().equals(size)) {
      display.await(Optional.empty());
    }
    System.out.println(display.size());

    window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING));
    while (!display.await(Optional.empty()).contains(new Signal.Quit())) {
      robot.waitForIdle();
    }
    System.out.println("quit");
  }

  private void press(int... keys) {
    IntStream.of(keys).forEach(robot::keyPress);
    IntStream.of(keys).forEach(robot::keyRelease);
    printInput();
  }

  private void printInput() {
    List<Signal> inputs = List.of();
    while (inputs.isEmpty()) {
      inputs =
          display.await(Optional.empty()).stream().filter(Signal.Input.class::isInstance).toList();
    }
    inputs.forEach(input -> System.out.println(((Signal.Input) input).event()));
  }
}
