"""Word, OpenDocument and EPUB files, which are archives of XML, as the text that they show."""
