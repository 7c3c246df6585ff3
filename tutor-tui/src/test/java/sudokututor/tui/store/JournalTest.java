package sudokututor.tui.store;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static sudokututor.tui.store.Samples.NOON;
import static sudokututor.tui.store.Samples.PAIR;
import static sudokututor.tui.store.Samples.attempts;
import static sudokututor.tui.store.Samples.find;
import static sudokututor.tui.store.Samples.warnings;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.lessons.progress.Entry;
import sudokututor.lessons.progress.Outcome;
import sudokututor.lessons.progress.Progress;
import sudokututor.lessons.progress.Source;

class JournalTest {
  @TempDir Path home;

  @Test
  void everyKindOfEntryComesBackWhateverItsIds() {
    List<Entry> entries = new ArrayList<>();
    for (String id : List.of("plain", "-", "", "two words\r\n", "año 50%+1", "#")) {
      entries.add(new Entry.PageReached(NOON, id, id));
      entries.add(new Entry.LessonFinished(NOON, id + id));
      for (Outcome outcome : Outcome.values()) {
        for (Source source : Source.values()) {
          Optional<String> position = Optional.of(id).filter(any -> source == Source.DRILL);
          Duration time = Duration.ofMillis(1234);
          entries.add(
              new Entry.Attempt(NOON, new TechniqueId(id), source, outcome, time, position));
        }
      }
    }
    entries.forEach(open()::append);

    Store store = open();
    assertThat(store.progress()).isEqualTo(Progress.EMPTY.withAll(entries));
    assertThat(warnings(store)).isEmpty();
  }

  @Test
  void anAbsurdClockLosesNothing() {
    Duration ages = Duration.ofSeconds(Long.MAX_VALUE);
    for (Instant at : List.of(Instant.MIN, Instant.MAX)) {
      open()
          .append(new Entry.Attempt(at, PAIR, Source.PLAY, Outcome.MISSED, ages, Optional.empty()));
    }
    assertThat(open().progress().due(NOON)).containsExactly(PAIR);
    assertThat(attempts(open())).isEqualTo(2);
  }

  @Test
  void aWriteTornAtAnyByteLosesAtMostItsOwnAnswer() throws IOException {
    byte[] whole = journalOf(2).getBytes(StandardCharsets.UTF_8);
    for (int cut = 0; cut <= whole.length; cut++) {
      Files.write(journal(), Arrays.copyOf(whole, cut));
      // A line that lacks only its line break is whole.
      int survivors = cut >= whole.length - 1 ? 2 : cut >= journalOf(1).length() - 1 ? 1 : 0;
      Store store = open();
      assertThat(attempts(store)).as("cut at %d", cut).isEqualTo(survivors);
      store.append(find(9));
      assertThat(attempts(store)).isEqualTo(survivors + 1);
      assertThat(open().progress()).isEqualTo(store.progress());
    }
  }

  @Test
  void damageIsKeptAndReportedOnceAndSoIsLaterDamage() throws IOException {
    String damaged = journalOf(4).replace(" p1 ", " p7 ") + "\0\0ñ" + "x".repeat(20);
    Files.writeString(journal(), damaged);

    Store first = open();
    assertThat(first.progress().skill(PAIR).recentPositions()).containsExactly("p0", "p2", "p3");
    assertThat(warnings(first)).singleElement().asString().startsWith("2 lines of " + journal());
    first.append(find(4));
    assertThat(warnings(first)).isEmpty();

    Store second = open();
    assertThat(attempts(second)).isEqualTo(4);
    assertThat(warnings(second)).isEmpty();
    assertThat(Files.readString(journal())).startsWith(damaged);

    Files.writeString(journal(), Files.readString(journal()).replace(" p0 ", " p8 "));
    assertThat(attempts(second)).isEqualTo(3);
    assertThat(warnings(second)).singleElement().asString().startsWith("3 lines");
  }

  @Test
  void damageThatWasNeverShownIsReportedNextTime() throws IOException {
    Files.writeString(journal(), journalOf(1) + JournalLine.sealed("attempt", "too-short"));
    open().append(find(1));

    Store store = open();
    assertThat(attempts(store)).isEqualTo(2);
    assertThat(warnings(store)).singleElement().asString().startsWith("1 line of");
  }

  @Test
  void entriesAfterAHeapOfNoiseAreStillRead() throws IOException {
    byte[] noise = new byte[100_000];
    new Random(1).nextBytes(noise);
    Files.write(journal(), noise);
    Files.writeString(journal(), "x".repeat(200_000), APPEND);
    open().append(find(1));

    Store store = open();
    assertThat(attempts(store)).isEqualTo(1);
    assertThat(warnings(store)).hasSize(1);
  }

  @Test
  void aJournalSavedByAnEditorReadsLikeACleanOne() throws IOException {
    Files.writeString(
        journal(), "\ufeff" + journalOf(3).strip().replace("\n", " \r\n\r\n# a note\r\n"));
    Store store = open();
    assertThat(attempts(store)).isEqualTo(3);
    store.append(find(3));
    assertThat(attempts(open())).isEqualTo(4);
    assertThat(warnings(store)).isEmpty();
  }

  @Test
  void passesOverWhatALaterReleaseMayAdd() throws IOException {
    String date = NOON.toString();
    Files.writeString(
        journal(),
        journalOf(1)
            + JournalLine.sealed("badge", date, "gold")
            + JournalLine.sealed("attempt", date, "naked-pair", "exam", "unaided", "1", "-")
            + JournalLine.sealed("finished", date, "candidates", "one-more-field"));
    Store store = open();
    assertThat(attempts(store)).isEqualTo(1);
    assertThat(store.progress().isFinished("candidates")).isTrue();
    assertThat(warnings(store)).isEmpty();
  }

  @Test
  void followsAJournalThatIsAddedToReplacedOrDeleted() throws IOException {
    Store store = open();
    store.append(find(0));
    open().append(find(1));
    assertThat(attempts(store)).isEqualTo(2);

    Files.writeString(journal(), journalOf(5).replace(JournalLine.write(find(0)), ""));
    assertThat(store.progress().skill(PAIR).recentPositions())
        .containsExactly("p1", "p2", "p3", "p4");

    Files.delete(journal());
    assertThat(attempts(store)).isZero();
    store.append(find(0));
    assertThat(journal()).hasContent(journalOf(1));
  }

  @Test
  void savesOnAnInterruptedThread() {
    Thread.currentThread().interrupt();
    open().append(find(0));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(attempts(open())).isEqualTo(1);
  }

  @Test
  void aSnapshotStandsInForTheLinesItCovers() throws IOException {
    JournalTotals snapshot = longJournalWithSnapshot();
    assertThat(snapshot.progress()).isEqualTo(Progress.EMPTY.withAll(finds(1001)));

    Snapshot.save(
        new DataFolder(home.toString()),
        new JournalTotals(
            snapshot.length(), snapshot.checksum(), Progress.EMPTY, DamagedLines.NONE, false));
    open().append(find(1001));
    assertThat(attempts(open())).isEqualTo(1);
  }

  @Test
  void aSnapshotIsIgnoredOnceTheJournalIsEdited() throws IOException {
    longJournalWithSnapshot();
    Files.writeString(journal(), Files.readString(journal()).replace(" p5 ", " p6 "));
    assertThat(attempts(open())).isEqualTo(1000);
    Files.writeString(journal(), journalOf(3));
    assertThat(attempts(open())).isEqualTo(3);
  }

  @Test
  void aDamagedSnapshotIsIgnoredWithoutAWord() throws IOException {
    Progress right = longJournalWithSnapshot().progress();
    Path file = home.resolve(Snapshot.FILE);
    byte[] flipped = Files.readAllBytes(file);
    flipped[flipped.length - 6] ^= 1;
    for (byte[] damaged : List.of(flipped, Arrays.copyOf(flipped, 50), new byte[0])) {
      Files.write(file, damaged);
      Store store = open();
      assertThat(store.progress()).isEqualTo(right);
      assertThat(warnings(store)).isEmpty();
    }
  }

  private JournalTotals longJournalWithSnapshot() throws IOException {
    Files.writeString(journal(), journalOf(1000));
    open().append(find(1000));
    return Snapshot.load(new DataFolder(home.toString())).orElseThrow();
  }

  private static List<Entry> finds(int count) {
    return IntStream.range(0, count).mapToObj(Samples::find).toList();
  }

  private static String journalOf(int count) {
    return "sudoku-tutor journal 1\n"
        + finds(count).stream().map(JournalLine::write).collect(Collectors.joining());
  }

  private Path journal() {
    return home.resolve("journal.txt");
  }

  private Store open() {
    return FileStore.open(home);
  }
}
