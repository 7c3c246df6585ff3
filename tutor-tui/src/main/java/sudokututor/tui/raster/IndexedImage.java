package sudokututor.tui.raster;

/** An image of at most 256 colours. Each pixel, row by row, is a place in the palette. */
@SuppressWarnings("ArrayRecordComponent") // It is passed along, and never compared.
record IndexedImage(int width, int height, int[] palette, byte[] pixels) {}
