import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.streaming.api.datastream.DataStream;

/** Turns deposits, such as "ann 5", into each account's running total, such as "ann=12". */
public class Totals extends RichMapFunction<String, String> {
  private transient ValueState<Long> total;

  public static DataStream<String> of(DataStream<String> deposits) {
    return deposits.keyBy(line -> line.split(" ")[0]).map(new Totals()).uid("totals").name("Totals");
  }

  @Override
  public void open(OpenContext context) {
    total = getRuntimeContext().getState(new ValueStateDescriptor<>("total", Long.class));
  }

  @Override
  public String map(String deposit) throws Exception {
    String[] words = deposit.split(" ");
    total.update((total.value() == null ? 0 : total.value()) + Integer.parseInt(words[1]));
    return words[0] + "=" + total.value();
  }
}
