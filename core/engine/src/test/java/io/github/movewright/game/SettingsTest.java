package io.github.movewright.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class SettingsTest {
  private final Settings settings =
      Settings.empty().with("width", " 9 ").with("seed", Long.MIN_VALUE).with("fog", "TRUE");

  @Test
  void readsWhatWasGiven() {
    assertThat(settings.integer("width", 9, 9)).isEqualTo(9);
    assertThat(settings.number("seed")).isEqualTo(Long.MIN_VALUE);
    assertThat(settings.flag("fog")).isTrue();
    assertThat(settings.with("fog", false).flag("fog")).isFalse();
    assertThat(settings.text("width")).isEqualTo(" 9 ");
    assertThat(settings.asMap().keySet()).containsExactly("fog", "seed", "width");
    assertThat(settings.has("fog")).isTrue();
    assertThat(settings.has("height")).isFalse();
  }

  @Test
  void defaultsFillOnlyTheGaps() {
    Settings merged =
        Settings.empty().with("a", 1).orElse(Settings.empty().with("a", 2).with("b", 3));
    Settings expected = Settings.empty().with("b", 3).with("a", 1);

    assertThat(merged)
        .isEqualTo(expected)
        .hasSameHashCodeAs(expected)
        .isNotEqualTo(settings)
        .hasToString("{a=1, b=3}");
  }

  @Test
  void everyFaultNamesItsSetting() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> settings.integer("width", 1, 8))
        .withMessage("width must be a whole number from 1 to 8, but is \" 9 \"");
    assertThatIllegalArgumentException().isThrownBy(() -> settings.integer("width", 10, 11));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> settings.number("fog"))
        .withMessageStartingWith("fog must be a whole number");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> settings.flag("seed"))
        .withMessageStartingWith("seed must be true or false");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> settings.text("height"))
        .withMessage("the setting height is missing");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> settings.requireOnly("fog", "seed"))
        .withMessage("unknown setting width; expected fog, seed");
    assertThatIllegalArgumentException()
        .isThrownBy(settings::requireOnly)
        .withMessage("unknown setting fog; expected none");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> settings.with("two words", 1))
        .withMessageContaining("two words");
    assertThat(settings.requireOnly("fog", "seed", "width", "more")).isEqualTo(settings);
  }
}
