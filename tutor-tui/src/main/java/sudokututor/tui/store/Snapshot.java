package sudokututor.tui.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sudokututor.lessons.progress.Outcome;
import sudokututor.lessons.progress.Progress;
import sudokututor.lessons.progress.Skill;
import sudokututor.lessons.progress.Standing;

/** A {@link JournalTotals} kept on disk, so that a long journal opens at once. It is disposable. */
final class Snapshot {
  /**
   * Raise the number whenever this layout, the reading of the journal or the rules of {@link
   * Progress} change. Each release then keeps to a snapshot of its own.
   */
  static final String FILE = "snapshot-2.bin";

  private Snapshot() {}

  /** Empty if there is none that is sound. Whether it fits the journal is the reader's question. */
  static Optional<JournalTotals> load(DataFolder folder) {
    try {
      byte[] bytes = folder.read(FILE).orElse(new byte[0]);
      int end = bytes.length - Integer.BYTES;
      if (end <= 0 || ByteBuffer.wrap(bytes).getInt(end) != Checksum.of(bytes, 0, end)) {
        return Optional.empty();
      }
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
      long length = in.readLong();
      int checksum = in.readInt();
      DamagedLines damage = new DamagedLines(in.readInt(), in.readInt(), in.readUTF());
      return Optional.of(new JournalTotals(length, checksum, readProgress(in), damage, false));
    } catch (IOException | RuntimeException unusable) {
      return Optional.empty();
    }
  }

  static void save(DataFolder folder, JournalTotals replay) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeLong(replay.length());
    out.writeInt(replay.checksum());
    out.writeInt(replay.damage().lines());
    out.writeInt(replay.damage().fingerprint());
    out.writeUTF(replay.damage().reported());
    writeProgress(out, replay.progress());
    out.writeInt(Checksum.of(bytes.toByteArray(), 0, bytes.size()));
    folder.replace(FILE, bytes.toByteArray());
  }

  private static void writeProgress(DataOutputStream out, Progress progress) throws IOException {
    writeTexts(out, progress.finishedLessons());
    writeTexts(out, progress.passed());
    out.writeInt(progress.pages().size());
    for (Map.Entry<String, String> page : progress.pages().entrySet()) {
      out.writeUTF(page.getKey());
      out.writeUTF(page.getValue());
    }
    out.writeBoolean(progress.lastLesson().isPresent());
    out.writeUTF(progress.lastLesson().orElse(""));
    out.writeInt(progress.skills().size());
    for (Map.Entry<String, Skill> skill : progress.skills().entrySet()) {
      out.writeUTF(skill.getKey());
      writeSkill(out, skill.getValue());
    }
  }

  private static Progress readProgress(DataInputStream in) throws IOException {
    Set<String> finished = new HashSet<>(readTexts(in));
    Set<String> passed = new HashSet<>(readTexts(in));
    Map<String, String> pages = new HashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      pages.put(in.readUTF(), in.readUTF());
    }
    boolean started = in.readBoolean();
    String lastLesson = in.readUTF();
    Map<String, Skill> skills = new LinkedHashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      skills.put(in.readUTF(), readSkill(in));
    }
    return new Progress(
        finished, passed, pages, started ? Optional.of(lastLesson) : Optional.empty(), skills);
  }

  private static void writeSkill(DataOutputStream out, Skill skill) throws IOException {
    out.writeInt(skill.attempts());
    out.writeInt(skill.unaided());
    out.writeInt(skill.streak());
    out.writeLong(skill.totalTime().toMillis());
    Standing standing = skill.standing();
    out.writeInt(standing.level());
    out.writeInt(standing.finds());
    out.writeLong(standing.since().getEpochSecond());
    out.writeUTF(standing.lastOutcome().name());
    out.writeLong(standing.lastAt().getEpochSecond());
    writeTexts(out, skill.recentOutcomes().stream().map(Outcome::name).toList());
    out.writeInt(skill.recentTimes().size());
    for (Duration time : skill.recentTimes()) {
      out.writeLong(time.toMillis());
    }
    writeTexts(out, skill.recentPositions());
  }

  private static Skill readSkill(DataInputStream in) throws IOException {
    int attempts = in.readInt();
    int unaided = in.readInt();
    int streak = in.readInt();
    Duration total = Duration.ofMillis(in.readLong());
    Standing standing =
        new Standing(
            in.readInt(),
            in.readInt(),
            Instant.ofEpochSecond(in.readLong()),
            Outcome.valueOf(in.readUTF()),
            Instant.ofEpochSecond(in.readLong()));
    List<Outcome> outcomes = new ArrayList<>();
    for (String name : readTexts(in)) {
      outcomes.add(Outcome.valueOf(name));
    }
    List<Duration> times = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      times.add(Duration.ofMillis(in.readLong()));
    }
    return new Skill(attempts, unaided, streak, total, standing, outcomes, times, readTexts(in));
  }

  private static void writeTexts(DataOutputStream out, Collection<String> texts)
      throws IOException {
    out.writeInt(texts.size());
    for (String text : texts) {
      out.writeUTF(text);
    }
  }

  private static List<String> readTexts(DataInputStream in) throws IOException {
    List<String> texts = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      texts.add(in.readUTF());
    }
    return texts;
  }
}
