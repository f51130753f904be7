//! Graphs that are not what they look like.

use crate::case::{check_read, plain, weighted};

#[test]
fn two_spellings_of_one_name_get_a_note() {
    check_read(
        &plain(),
        &[
            (
                "a,Zu\u{308}rich\nZürich,b\n",
                "Zu\u{308}rich~a Zürich~b",
                "two nodes look like 'Zürich'",
            ),
            ("a,Zu\u{308}rich\n", "Zu\u{308}rich~a", ""),
        ],
    );
}

#[test]
fn weights_that_cannot_be_added_exactly_get_a_note() {
    check_read(
        &weighted(),
        &[
            (
                "a b 0.3333333333333333\nb c 2000\n",
                "a~b=0.3333333333333333 b~c=2000",
                "sums are rounded",
            ),
            (
                "a b 0.3333333333333333\nb c 999\n",
                "a~b=0.3333333333333333 b~c=999",
                "",
            ),
        ],
    );
}

#[test]
fn tags_and_comments_get_a_note() {
    check_read(
        &plain(),
        &[
            (
                "70\t80\treply\t#a\n80\t90\treply\t#a\t#b\t#c\n70\t90\tlike\n",
                "70~80 70~90 80~90",
                "ignored the columns 3, 4, 5, 6",
            ),
            ("# directed, weighted\na b 2\n", "a~b", "--directed"),
            ("# Undirected\na b 2\n", "a~b", ""),
        ],
    );
}
