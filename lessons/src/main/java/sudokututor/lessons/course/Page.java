package sudokututor.lessons.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokututor.core.deduce.Technique;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Board;
import sudokututor.lessons.dialogue.BuildUp;
import sudokututor.lessons.dialogue.Conversation;
import sudokututor.lessons.dialogue.Scene;
import sudokututor.lessons.dialogue.Task;
import sudokututor.lessons.dialogue.Turn;
import sudokututor.lessons.exercise.guess.SearchExample;

/** One page of a lesson: something to read, or an exercise with words before and after it. */
public sealed interface Page {
  String id();

  String title();

  Conversation open();

  /** Paragraphs that are read on one board. */
  record Section(Scene setting, List<Paragraph> paragraphs) {
    List<Scene> scenes() {
      return BuildUp.of(
          paragraphs.stream().map(paragraph -> paragraph.on(setting.board()).on(setting)).toList());
    }
  }

  /**
   * Text on a board, which changes between the sections as a worked example goes on.
   *
   * @param techniques those of the lesson, which say why a wrong removal is wrong
   */
  record Reading(String id, String title, List<Section> sections, List<Technique> techniques)
      implements Page {
    @Override
    public Conversation open() {
      List<Scene> scenes = sections.stream().flatMap(section -> section.scenes().stream()).toList();
      return Conversation.of(from(0, scenes));
    }

    List<Paragraph> paragraphs() {
      return sections.stream().flatMap(section -> section.paragraphs().stream()).toList();
    }

    /** The scenes up to the next question, whose task holds all that comes after it. */
    private Turn from(int first, List<Scene> scenes) {
      List<Paragraph> paragraphs = paragraphs();
      for (int at = first; at < scenes.size(); at++) {
        Optional<Ask> ask = paragraphs.get(at).ask();
        if (ask.isPresent()) {
          if (at + 1 == scenes.size()) {
            throw new IllegalArgumentException(id + " needs a paragraph after its last question");
          }
          Task task = ask.get().task(scenes.get(at), techniques, from(at + 1, scenes));
          return new Turn(scenes.subList(first, at + 1), Optional.of(task));
        }
      }
      return new Turn(scenes.subList(first, scenes.size()), Optional.empty());
    }
  }

  /** The tutor's own search, between an introduction and a last word. */
  record SearchDemo(String id, String title, Section before, List<Paragraph> after)
      implements Page {
    @Override
    public Conversation open() {
      List<Scene> search = SearchExample.scenes(before.setting().board());
      Scene last = search.get(search.size() - 1);
      Section closing =
          new Section(Scene.of(last.board()).beside(last.figure().orElseThrow()), after);
      return Conversation.of(
          SearchExample.asking(
              Stream.of(before.scenes(), search, closing.scenes()).flatMap(List::stream).toList()));
    }
  }

  /**
   * A task. The last paragraph before it stays in view with the question.
   *
   * @param practises the technique whose record the attempt goes on
   */
  record Exercise(
      String id,
      String title,
      List<Paragraph> before,
      Task task,
      List<Paragraph> after,
      Optional<TechniqueId> practises)
      implements Page {
    @Override
    public Conversation open() {
      List<Scene> scenes = new ArrayList<>(new Section(task.scene(), before).scenes());
      if (scenes.isEmpty() || task.question().input().isWatching()) {
        scenes.add(task.scene());
      }
      Board board = task.scene().board();
      return Conversation.of(
          new Turn(scenes, Optional.of(task)),
          after.stream().map(paragraph -> paragraph.on(board)).toList());
    }
  }
}
