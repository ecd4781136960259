// javac Driver.java TicSolver.java, then: java Driver < cases.txt > answers.txt
public class Driver {
    public static void main(String[] args) {
        java.util.Scanner cases = new java.util.Scanner(System.in);
        while (cases.hasNext()) {
            String board = cases.next();
            System.out.println(board + "," + new TicSolver().whoWins(board.split("/")));
        }
    }
}
