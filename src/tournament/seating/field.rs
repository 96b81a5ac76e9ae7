//! Arithmetic in a finite field, whose size is a power of a prime.
//!
//! An element is a polynomial, written as the number that has its coefficients as digits.

pub struct Field {
    prime: usize,
    /// Every element but 0, as the powers of one of them.
    powers: Vec<usize>,
    logarithms: Vec<usize>,
}

impl Field {
    /// Nothing, if no field has that size.
    pub fn of(size: usize) -> Option<Self> {
        let prime = (2..=size).find(|&factor| size.is_multiple_of(factor))?;
        if prime.pow(size.ilog(prime)) != size {
            return None;
        }
        let mut field = Self { prime, powers: Vec::new(), logarithms: vec![0; size] };
        field.powers = (1..size)
            .map(|overflow| field.powers_of_x(size, overflow))
            .find(|powers| powers.len() == size - 1)?;
        for (exponent, &power) in field.powers.iter().enumerate() {
            field.logarithms[power] = exponent;
        }
        Some(field)
    }

    /// The powers of x until they come back to 1, if the first power that is too large equals `overflow`.
    fn powers_of_x(&self, size: usize, overflow: usize) -> Vec<usize> {
        let mut powers = vec![1];
        while powers.len() < size {
            let shifted = powers[powers.len() - 1] * self.prime;
            match (0..shifted / size).fold(shifted % size, |sum, _| self.add(sum, overflow)) {
                1 => break,
                power => powers.push(power),
            }
        }
        powers
    }

    pub fn add(&self, mut a: usize, mut b: usize) -> usize {
        let mut sum = 0;
        let mut place = 1;
        while a > 0 || b > 0 {
            sum += (a + b) % self.prime * place;
            a /= self.prime;
            b /= self.prime;
            place *= self.prime;
        }
        sum
    }

    pub fn multiply(&self, a: usize, b: usize) -> usize {
        if a == 0 || b == 0 {
            return 0;
        }
        self.powers[(self.logarithms[a] + self.logarithms[b]) % self.powers.len()]
    }
}
