// A bot for any game, to start your own from: it plays a random legal move.
// See gridgames-protocol(7). Try it with:
//
//     gridgames check battleship --hand-in Bot.java
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Random;

public class Bot {
    private static Random random = new Random();

    // Put your own ideas here. Send any messages to System.err.
    private static String choose(List<String> moves) {
        return moves.get(random.nextInt(moves.size()));
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            List<String> words = List.of(line.split(" "));
            switch (words.get(0)) {
                case "gridgames":
                    System.out.println("ready");
                    break;
                case "start": // start SEAT SEATS SEED
                    random = new Random(Long.parseUnsignedLong(words.get(3)));
                    break;
                case "go": // go ID MILLISECONDS MOVE...
                    System.out.println(words.get(1) + " " + choose(words.subList(3, words.size())));
                    break;
                case "quit":
                    return;
                default:
                    break;
            }
            System.out.flush();
        }
    }
}
