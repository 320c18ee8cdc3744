package io.github.movewright.web.internal.jdk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FdlibmProperties {
  @Property(seed = "1", tries = 200)
  void everyBitIsStrictMaths(@ForAll long seed) {
    Random random = new Random(seed);
    for (int i = 0; i < 500; i++) {
      double x = draw(random);
      double y = draw(random);
      double[] ours = {Fdlibm.log(x), Fdlibm.log10(x), Fdlibm.exp(x), Fdlibm.pow(x, y)};
      double[] jdks = {
        StrictMath.log(x), StrictMath.log10(x), StrictMath.exp(x), StrictMath.pow(x, y)
      };
      if (!Arrays.equals(ours, jdks)) {
        assertThat(Arrays.toString(ours)).as("of %s and %s", x, y).isEqualTo(Arrays.toString(jdks));
      }
    }
  }

  private static double draw(Random random) {
    return switch (random.nextInt(5)) {
      case 0 -> Double.longBitsToDouble(random.nextLong());
      case 1 -> random.nextInt(-1100, 1100);
      case 2 -> 1 + Math.scalb(random.nextGaussian(), -random.nextInt(53));
      case 3 -> Math.scalb(random.nextGaussian(), random.nextInt(45));
      default -> random.nextGaussian() * 3;
    };
  }
}
