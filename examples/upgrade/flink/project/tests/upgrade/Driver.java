import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.SinkFunction;
import org.apache.flink.streaming.api.functions.source.SourceFunction;

/** "write" makes deposits and stops with a savepoint. "read" restores that, and deposits 0 to see the totals. */
public class Driver {
  static final Path STATE = Path.of(System.getenv("UPGRADE_STATE"));
  static final Path SAVEPOINT_NAME = STATE.resolve("savepoint.txt");
  static final BlockingQueue<String> OUTPUT = new LinkedBlockingQueue<>();

  public static void main(String[] args) {
    // The cluster's threads would keep the program alive.
    try {
      run(args[0].equals("write"));
      System.exit(0);
    } catch (Exception failure) {
      failure.printStackTrace();
      System.exit(1);
    }
  }

  static void run(boolean writing) throws Exception {
    Configuration config = new Configuration();
    config.setString("rest.bind-address", "127.0.0.1");
    config.setString("rest.bind-port", "0");
    // With restarts, a job that cannot read its state hangs in silence.
    config.setString("restart-strategy.type", "none");
    if (!writing) config.setString("execution.state-recovery.path", Files.readString(SAVEPOINT_NAME));

    List<String> deposits =
        writing ? List.of("ann " + System.getenv("UPGRADE_TOKEN"), "ben 7") : List.of("ann 0", "ben 0");
    StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment(1, config);
    Totals.of(env.addSource(new Feed(deposits)).uid("feed")).addSink(new Collect()).uid("collect");
    JobClient job = env.executeAsync();

    var result = job.getJobExecutionResult();
    for (int seen = 0; seen < deposits.size(); ) {
      if (result.isDone()) result.get();
      String line = OUTPUT.poll(100, TimeUnit.MILLISECONDS);
      if (line == null) continue;
      System.out.println(line);
      seen++;
    }
    if (!writing) return;
    String savepoint = job.stopWithSavepoint(false, STATE.toUri().toString(), SavepointFormatType.CANONICAL).get();
    Files.writeString(SAVEPOINT_NAME, savepoint);
  }

  /** Sends its lines, and stays open: a job that has finished takes no savepoint. */
  static class Feed implements SourceFunction<String> {
    private final List<String> lines;
    private volatile boolean open = true;

    Feed(List<String> lines) {
      this.lines = lines;
    }

    public void run(SourceContext<String> context) throws InterruptedException {
      lines.forEach(context::collect);
      while (open) Thread.sleep(20);
    }

    public void cancel() {
      open = false;
    }
  }

  static class Collect implements SinkFunction<String> {
    public void invoke(String line, Context context) {
      OUTPUT.add(line);
    }
  }
}
