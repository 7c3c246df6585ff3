package sudokututor.lessons.course;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import sudokututor.core.grid.Geometry;
import sudokututor.lessons.language.Language;

/** Whoever writes a lesson is told where a slip is, and what to do. */
class LessonSlipsTest {
  @Test
  void aLessonWithoutItsWordsNamesTheFileToWrite() {
    Listing listing =
        new Listing(
            "unwritten",
            Listing.Kind.LESSON,
            Course.chapters().get(0),
            List.of(),
            List.of(),
            List.of(),
            "");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Lesson.load(listing, Language.SPANISH))
        .withMessageContainingAll("Lesson unwritten (es)", "write", "es/unwritten.md");
  }

  @Test
  void anUnknownKindOfFactIsAnsweredWithTheKnownOnes() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Fact.parse("removes:r1c1:4", "r1c1 is not 4", Geometry.NINE))
        .withMessageContainingAll("'removes'", "remove, place");
  }
}
