// The calls that find and clean the links of a document.
