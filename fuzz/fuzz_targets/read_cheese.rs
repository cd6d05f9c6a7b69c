#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| meltgrid_fuzz::reading::<meltgrid_verify::Cheeses>(
    bytes
));
