package io.github.movewright.player.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Command;
import io.github.movewright.control.Controller;
import io.github.movewright.game.Settings;
import io.github.movewright.player.host.Seat;
import io.github.movewright.view.draw.Columns;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class TerminalLayoutProperties {
  @Property(seed = "7", tries = 100)
  void everyPageFillsATerminalOfAnySizeWithPrintableText(
      @ForAll @IntRange(min = 2, max = 100) int columns,
      @ForAll @IntRange(min = 1, max = 30) int rows,
      @ForAll boolean plenty) {
    try (Controller controller = Seat.of("five-in-a-row", Settings.empty()).controller) {
      controller.say("漢字 \033]0;title\007 ".repeat(20));
      TerminalLayout page = new TerminalLayout(new TerminalFeatures(plenty, plenty), columns, rows);
      List<List<String>> pages = new ArrayList<>(List.of(page.game(controller.display()).lines()));
      controller.run(Command.HELP);
      pages.add(page.help(controller.form().orElseThrow(), 0));
      controller.run(Command.NEW_GAME);
      pages.add(page.form(controller.screen(), controller.display()).lines());
      for (List<String> lines : pages) {
        assertThat(lines).hasSize(rows);
        for (String line : lines) {
          String bare = line.replaceAll(plenty ? "\033\\[[0-9;]*m" : "\033\\[[0-7](;[0-7])*m", "");
          assertThat(bare).matches(plenty ? "\\P{Cc}*" : "[ -~]*");
          assertThat(Columns.width(bare)).isLessThanOrEqualTo(columns);
        }
      }
    }
  }
}
