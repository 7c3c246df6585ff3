package sudokututor.tui.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.atLeastOnce;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockito.ArgumentCaptor;
import sudokututor.tui.store.MemoryStore;
import sudokututor.tui.testing.Window;
import sudokututor.tui.view.Appearance;
import sudokututor.tui.view.Canvas;
import sudokututor.tui.view.Chrome;
import sudokututor.tui.view.Frame;
import sudokututor.tui.view.Size;

class EventLoopTest {
  private static final List<Display.Signal> QUIT = List.of(new Display.Signal.Quit());

  private final Display display = mock(Display.class);
  private final Window window = Window.small(new MemoryStore());

  @BeforeEach
  void sizeTheDisplay() {
    when(display.size()).thenReturn(Window.SMALL);
  }

  @Test
  void aBurstOfKeysIsDrawnOnce() {
    List<Display.Signal> burst = Collections.nCopies(50, new Display.Signal.Input(Event.Key.TAB));
    when(display.await(any())).thenReturn(List.of());
    when(display.await(Optional.empty())).thenReturn(burst).thenReturn(QUIT);

    new EventLoop(window.app(), display, Appearance.FULL, Optional.empty()).run();

    verify(display, times(2)).await(Optional.empty());
    assertThat(painted()).filteredOn(text -> !text.contains("Thinking")).hasSize(2);
  }

  @Test
  void longThinkingIsShownAndCanBeCancelled() throws InterruptedException {
    CountDownLatch interrupted = new CountDownLatch(1);
    window.open(context -> new Brooding(interrupted).stay());
    when(display.await(Optional.empty()))
        .thenReturn(List.of(new Display.Signal.Input(Event.Key.ENTER)))
        .thenReturn(QUIT);
    when(display.await(Optional.of(Duration.ZERO)))
        .thenReturn(List.of(new Display.Signal.Input(Event.Key.ESCAPE)));

    new EventLoop(window.app(), display, Appearance.FULL, Optional.empty()).run();

    interrupted.await();
    assertThat(painted()).hasSize(3);
    assertThat(painted().get(1)).contains("brooding", "Thinking…", "Esc cancel");
    assertThat(painted().get(2)).contains("brooding").doesNotContain("Thinking…");
  }

  @Test
  void aWindowThatIsTooSmallTakesNoKeyButQ() {
    when(display.size()).thenReturn(new Size(79, 24));
    when(display.await(Optional.empty()))
        .thenReturn(List.of(new Display.Signal.Input(Event.Key.ENTER)))
        .thenReturn(List.of(new Display.Signal.Input(new Event.Typed('q'))));
    MemoryStore store = new MemoryStore();

    new EventLoop(Window.small(store).app(), display, Appearance.FULL, Optional.empty()).run();

    assertThat(painted()).hasSize(2).allMatch(text -> text.contains("80x24"));
    assertThat(store.progress().lastLesson()).isEmpty();
  }

  private List<String> painted() {
    ArgumentCaptor<Frame> frames = ArgumentCaptor.forClass(Frame.class);
    verify(display, atLeastOnce()).paint(frames.capture(), any());
    return frames.getAllValues().stream().map(Frame::text).toList();
  }

  /** A screen that never finishes an update. */
  private record Brooding(CountDownLatch interrupted) implements Screen {
    @Override
    public Transition update(Event event, Context context) {
      try {
        new CountDownLatch(1).await();
      } catch (InterruptedException e) {
        interrupted.countDown();
      }
      return Transition.CLOSE;
    }

    @Override
    public void draw(Canvas canvas, Context context) {
      Chrome.title(canvas, "brooding");
    }
  }
}
