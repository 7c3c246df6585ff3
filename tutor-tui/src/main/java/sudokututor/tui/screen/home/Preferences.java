package sudokututor.tui.screen.home;

import java.util.ArrayList;
import java.util.List;
import sudokututor.core.explain.Message;
import sudokututor.tui.app.Context;
import sudokututor.tui.app.Effect;
import sudokututor.tui.app.Screen;
import sudokututor.tui.app.Transition;
import sudokututor.tui.store.Settings;
import sudokututor.tui.view.BoardChoice;
import sudokututor.tui.view.Line;
import sudokututor.tui.view.Palette;
import sudokututor.tui.view.Style;
import sudokututor.tui.widget.Menu;
import sudokututor.tui.widget.MenuScreen;

/** The settings screen. Choosing a setting changes it at once, and saves it. */
final class Preferences {
  private static final int NAME_WIDTH = 44;

  private Preferences() {}

  static Screen menu() {
    return MenuScreen.of(
        Message.of("home.settings"),
        context -> {
          List<Menu.Item<MenuScreen.Choice>> items = new ArrayList<>(List.of(board(context)));
          for (Settings.Switch setting : Settings.Switch.values()) {
            items.add(item(setting, context));
          }
          return new Menu<>(items);
        });
  }

  private static Menu.Item<MenuScreen.Choice> board(Context context) {
    BoardChoice choice = context.settings().board();
    return new Menu.Item<>(
        context.say("home.setting.screen"),
        Line.of(context.say("home.setting.board"))
            .padded(NAME_WIDTH)
            .plus(context.say("home.setting.board." + choice.id()), Palette.GOOD),
        new MenuScreen.Choice(
            Message.of("home.setting.board.about"),
            now ->
                Transition.CLOSE.with(
                    new Effect.SaveSettings(now.settings().withBoard(choice.next())))));
  }

  private static Menu.Item<MenuScreen.Choice> item(Settings.Switch setting, Context context) {
    String key = "home.setting." + setting.key();
    boolean on = context.settings().isOn(setting);
    Line label =
        Line.of(context.say(key))
            .padded(NAME_WIDTH)
            .plus(
                context.say(on ? "home.setting.on" : "home.setting.off"),
                on ? Palette.GOOD : Style.FAINT);
    return new Menu.Item<>(
        context.say(
            setting == Settings.Switch.COLOUR || setting == Settings.Switch.ASCII
                ? "home.setting.screen"
                : "home.setting.coach"),
        label,
        new MenuScreen.Choice(
            Message.of(key + ".about"),
            now ->
                Transition.CLOSE.with(new Effect.SaveSettings(now.settings().with(setting, !on)))));
  }
}
