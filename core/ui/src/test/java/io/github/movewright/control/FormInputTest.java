package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FormInputTest {
  @Test
  void aShortValueOfSeveralLinesGetsAFieldThatKeepsThem() {
    assertThat(typed("12\n3*").isLong()).isTrue();
    assertThat(typed("123*").isLong()).isFalse();
  }

  private static Form.Input typed(String value) {
    return new Form.Input("board", "Board", "", value, List.of());
  }
}
