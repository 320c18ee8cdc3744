<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>my-game</artifactId>
  <version>0.1.0-SNAPSHOT</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <movewright.version>2.0.0</movewright.version>
    <exec.mainClass>example.PlayIce</exec.mainClass>
    <page.mainClass>example.IcePage</page.mainClass>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.movewright</groupId>
      <artifactId>movewright-core</artifactId>
      <version>${movewright.version}</version>
    </dependency>
    <!-- For looks, controls and packs of levels. -->
    <dependency>
      <groupId>io.github.movewright</groupId>
      <artifactId>movewright-ui</artifactId>
      <version>${movewright.version}</version>
    </dependency>
    <!-- Only for the window and the terminal. -->
    <dependency>
      <groupId>io.github.movewright</groupId>
      <artifactId>movewright-player</artifactId>
      <version>${movewright.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.4</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <!-- Pinned on purpose: do not move to a newer jqwik. -->
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <includes>
            <include>**/*Test.java</include>
            <include>**/*Properties.java</include>
          </includes>
          <properties>
            <configurationParameters>jqwik.reporting.onlyfailures = true</configurationParameters>
          </properties>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- mvn -Pweb package writes target/game.html. -->
    <profile>
      <id>web</id>
      <dependencies>
        <dependency>
          <groupId>io.github.movewright</groupId>
          <artifactId>movewright-web</artifactId>
          <version>${movewright.version}</version>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compileSourceRoots>
                    <root>${project.basedir}/src/main/java</root>
                    <root>${project.basedir}/src/web/java</root>
                  </compileSourceRoots>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>page</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <arguments>
                    <!-- The run is too short to pay for the optimising compiler. -->
                    <argument>-XX:TieredStopAtLevel=1</argument>
                    <argument>-XX:+UseSerialGC</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>io.github.movewright.web.PageBuilder</argument>
                    <argument>${page.mainClass}</argument>
                    <argument>${project.build.directory}/game.html</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
