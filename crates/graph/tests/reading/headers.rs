//! What stands above the first edge.

use crate::case::{check_read, check_refused, plain, weighted};

#[test]
fn a_known_header_is_no_edge_and_needs_no_note() {
    let texts = [
        "source,target\na,b\nb,c\n",
        "\u{feff}\"Source\";\"Target\"\r\na;b\r\nb;c\r\n",
        "from to\na b\nb c\n",
        "FromNodeId\tToNodeId\na\tb\nb\tc\n",
        "Source Node,Target Node\na,b\nb,c\n",
        "origin_airport,destination_airport\na,b\nb,c\n",
        "Von;Nach\na;b\nb;c\n",
        "起点，终点\na，b\nb，c\n",
        "src,dst\na,b\nsrc,dst\nb,c\n",
        "| from | to |\n|---|---|\n| a | b |\n| b | c |\n",
    ];
    check_read(&plain(), &texts.map(|text| (text, "a~b b~c", "")));
    let texts = [
        ",source,target\n0,a,b\n1,b,c\n",
        "\"\",\"from\",\"to\"\n\"1\",\"a\",\"b\"\n\"2\",\"b\",\"c\"\n",
        "\"from\" \"to\"\n\"1\" \"a\" \"b\"\n\"2\" \"b\" \"c\"\n",
        "  source target\n0      a      b\n1      b      c\n",
    ];
    check_read(
        &plain(),
        &texts.map(|text| (text, "a~b b~c", "labels of the rows")),
    );
    check_read(
        &weighted(),
        &[
            ("u v w\n1 2 3\n", "1~2=3", ""),
            ("node1,node2,cost\na,b,3\n", "a~b=3", ""),
            (
                "weight,target,source\n3,b,a\n",
                "a~b=3",
                "from the column source",
            ),
            (
                "from,to,distance\nx,y,\"1,200.5\"\ny,z,1 000\n",
                "x~y=1200.5 y~z=1000",
                "",
            ),
            ("head,relation,tail\na,likes,b\n", "a~b", "head and tail"),
            (
                "     [,1] [,2]\n[1,]    5    6\n[2,]    6    7\n",
                "5~6 6~7",
                "labels of the rows",
            ),
            ("source,target\n3,2,7\n1,2,5\n", "1~2=5 2~3=7", "column 3"),
        ],
    );
    check_read(
        &plain(),
        &[
            ("source,target\n3,2\n1,2\n2,3\n", "1~2 2~3 2~3", ""),
            ("id_1,id_2\n0,1\n", "0~1", ""),
        ],
    );
}

#[test]
fn a_header_names_the_columns_that_count() {
    check_read(
        &weighted(),
        &[
            (
                "Source,Target,Type,Id,Label,Weight\n1,2,Undirected,0,,2.5\n",
                "1~2=2.5",
                "Type, Id",
            ),
            (
                "id,airline,origin,dest,km\n1,SK,OSL,CPH,517\n",
                "CPH~OSL=517",
                "id, airline",
            ),
            (
                "id,person1,person2\n1,ann,bo\n2,bo,cy\n",
                "ann~bo bo~cy",
                "column id",
            ),
            (
                "source,target,timestamp\na,b,1217567877\n",
                "a~b",
                "no weights",
            ),
            (
                "source,target,strength\na,b,4\n",
                "a~b=4",
                "column strength",
            ),
        ],
    );
    check_refused(
        &weighted(),
        &[("from to weight\na b 1\nNew York Boston\n", 3, "no weight")],
    );
}

#[test]
fn a_guessed_header_gets_a_note() {
    check_read(
        &plain(),
        &[
            (
                "node1,node2\nann,bo\nbo,cy\n",
                "ann~bo bo~cy",
                "line 1 as a header",
            ),
            ("user,friend\nann,bo\n", "ann~bo", "line 1 as a header"),
            ("\"V1\",\"V2\"\nann,bo\n", "ann~bo", "line 1 as a header"),
            ("alku,loppu\n1,2\n2,3\n", "1~2 2~3", "line 1 as a header"),
            ("alku,loppu,paino\na,b,1\n", "a~b", "line 1 as a header"),
            ("0,1\nann,bo\nbo,cy\n", "ann~bo bo~cy", "line 1 as a header"),
            (",0,1\n0,5,6\n1,6,7\n", "5~6 6~7", "line 1 as a header"),
        ],
    );
}

#[test]
fn a_first_edge_is_never_dropped() {
    check_read(
        &plain(),
        &[
            ("node1,node2\nnode2,node3\n", "node1~node2 node2~node3", ""),
            ("(0,1) (1,2)\n(3,3) (3,4)\n", "(0,1)~(1,2) (3,3)~(3,4)", ""),
            ("1,2,new,old\n3,4,old,new\n", "1~2 3~4", "ignored"),
            ("u v\nv w\n", "u~v v~w", ""),
            ("s t\ns a\na t\n", "a~s a~t s~t", ""),
            ("a b\nc d\n", "a~b c~d", ""),
            ("Alice Bob\n\nCarol Dave\n", "Alice~Bob Carol~Dave", ""),
            ("Test Deploy\nBuild Test\n", "Build~Test Deploy~Test", ""),
            ("root 1\n1 2\n1 3\n", "1~2 1~3 1~root", "'root'"),
            ("start end\nstart a\n", "a~start end~start", "for an edge"),
            (
                "node1,node2\nnode3,node4\n",
                "node1~node2 node3~node4",
                "for an edge",
            ),
            (
                "alku,loppu\na,b\nb,c\n",
                "alku~loppu a~b b~c",
                "for an edge",
            ),
        ],
    );
}

#[test]
fn titles_are_skipped_with_a_note() {
    check_read(
        &plain(),
        &[
            ("Graph 1\n1 2\n2 3\n", "1~2 2~3", "line 1 as a title"),
            ("My small graph\n1 2\n2 3\n", "1~2 2~3", "line 1 as a title"),
            (
                "Who knows whom in the class\na b\nb c\n",
                "a~b b~c",
                "line 1 as a title",
            ),
            ("Flight routes\n\nJFK ORD\n", "JFK~ORD", "line 1 as a title"),
            (
                "Flight routes\nJFK ORD\nORD DEN\n",
                "DEN~ORD JFK~ORD",
                "line 1 as a title",
            ),
            ("Edges:\na b\nb c\n", "a~b b~c", "line 1 as a title"),
            ("Friends,\n,\na,b\nb,c\n", "a~b b~c", "line 1 as a title"),
            (
                "Made by,Ann\nDate,2024-01-01\nsource,target\na,b\n",
                "a~b",
                "line 2 as a title",
            ),
        ],
    );
    check_refused(&plain(), &[("source,target\n", 0, "no edges")]);
}

#[test]
fn the_numbers_of_columns_get_a_note_where_they_are_an_odd_edge() {
    check_read(
        &plain(),
        &[
            (
                "0,1\n5,6\n6,7\n7,8\n",
                "0~1 5~6 6~7 7~8",
                "If it is a header",
            ),
            (
                "0,1,2\n5,6,1.5\n6,7,2.5\n",
                "0~1 5~6 6~7",
                "If it is a header",
            ),
            (
                "0,1,2\n1,2,1.5\n2,3,2.0\n",
                "0~1 1~2 2~3",
                "If it is a header",
            ),
            ("0,1\n1,2\n", "0~1 1~2", ""),
            ("0,1\n1,2\n2,3\n", "0~1 1~2 2~3", ""),
            ("0 1\n5 6\n6 7\n", "0~1 5~6 6~7", ""),
        ],
    );
}

#[test]
fn the_two_columns_that_share_names_are_the_ends() {
    check_read(
        &plain(),
        &[
            (
                "a.name,type(r),b.name\nAl,KNOWS,Bo\nBo,KNOWS,Cy\n",
                "Al~Bo Bo~Cy",
                "a.name and b.name",
            ),
            (
                "Date,HomeTeam,AwayTeam\n2020-01-01,Ars,Che\n2020-01-02,Che,Liv\n",
                "Ars~Che Che~Liv",
                "HomeTeam and AwayTeam",
            ),
            (
                "Round,Home,Away,Goals\n1,Ars,Che,2\n1,Che,Liv,1\n",
                "Ars~Che Che~Liv",
                "Home and Away",
            ),
            (
                "Home,Away,Won,Goals\nArs,Che,Ars,1\nLiv,Tot,Liv,2\n",
                "Ars~Che Liv~Tot",
                "Home and Away",
            ),
            (
                "p,q,was,now,km\n1,2,new,old,5\n3,4,old,new,6\n",
                "1~2 3~4",
                "p and q",
            ),
            (
                "user,item,was,now\nal,pen,new,old\nbo,ink,old,new\n",
                "al~pen bo~ink",
                "user and item",
            ),
        ],
    );
    check_refused(
        &plain(),
        &[(
            "Cup,Hosts,Guests\nFA,Ars,Che\nEFL,Che,Liv\n",
            2,
            "source and target",
        )],
    );
}

#[test]
fn the_count_below_a_table_of_a_database_is_no_edge() {
    let text = " source | target\n--------+-------\n a      | b\n b      | c\n(2 rows)\n\n";
    check_read(&plain(), &[(text, "a~b b~c", "")]);
}
